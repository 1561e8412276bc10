// Where a bookmark leads. A browser that this run has let in knows the address, and any other stays refused.

const address = localStorage.getItem("address");
if (address && (await fetch(`${address}api/words`)).ok) location.replace(address + location.hash);
