//! canon opens other people's files and serves HTTP, so the system must be free to load it at a random address.

use crate::home::Home;

#[test]
fn the_binary_is_position_independent() {
    /// ELF's `ET_DYN`. A program linked at a fixed address has `ET_EXEC`, which is 2.
    const RELOCATABLE: u16 = 3;
    let mut header = [0; 18];
    let mut binary = std::fs::File::open(Home::empty().command(&[]).get_program()).unwrap();
    std::io::Read::read_exact(&mut binary, &mut header).unwrap();
    assert_eq!(&header[..4], b"\x7fELF");
    assert_eq!(u16::from_ne_bytes([header[16], header[17]]), RELOCATABLE);
}
