inbox-parked-note = Put the cause right, and move the file back to inbox/.
