export type { ConnectionStatus, RoomConnection } from "./connection.js";
export { UmpireError } from "./error.js";
export type * from "./generated/protocol.js";
export type { Order } from "./order.js";
export { getAbsenceTimeLeft, type Line, type Match, type Room, type RoomState, timeLeft } from "./state.js";
export { Umpire } from "./umpire.js";
