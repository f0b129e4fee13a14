// The form that changes the problems of a contest.
import { enablePicker } from "./problem-picker.js";

enablePicker();
