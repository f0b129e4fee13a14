// The form that adds or changes a homework.
import { enablePicker } from "../staff/problem-picker.js";

enablePicker();
