// The mistakes in a contest or a course: each counterexample can be played.
import { startPlayers } from "../problem/player.js";

startPlayers(document);
