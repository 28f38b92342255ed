export { RoomPage } from "./RoomPage";
export { StartPage } from "./StartPage";
