// What the Colyseus peer and its driver agree on.

// Message types; numbers are cheaper than names.
export const PICK = 0;
export const START = 1;
export const LOCKED = 2;
export const RESULT = 3;
export const DATA = 4;
