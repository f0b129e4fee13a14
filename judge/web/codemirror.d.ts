// As much of CodeMirror 5 as the site uses.
interface CodeMirrorPosition {
  line: number;
  ch: number;
}

interface CodeMirrorEditor {
  getValue(): string;
  setValue(text: string): void;
  setOption(name: string, value: unknown): void;
  getOption(name: string): unknown;
  getLine(line: number): string;
  getRange(from: CodeMirrorPosition, to: CodeMirrorPosition): string;
  replaceRange(text: string, from: CodeMirrorPosition, to: CodeMirrorPosition, origin: string): void;
  getCursor(end: "from" | "to"): CodeMirrorPosition;
  listSelections(): object[];
  getLineTokens(line: number, precise: boolean): { end: number; string: string; type: string | null }[];
  getLineNumber(line: object): number | null;
  lineCount(): number;
  heightAtLine(line: object, mode: "local"): number;
  getScrollInfo(): { clientHeight: number };
  scrollTo(left: number, top: number): void;
  scanForBracket(from: CodeMirrorPosition, direction: -1, style: null): { pos: CodeMirrorPosition } | false | null;
  toggleComment(options: object): void;
  clearHistory(): void;
  refresh(): void;
  save(): void;
  execCommand(name: string): void;
  somethingSelected(): boolean;
  getInputField(): HTMLElement;
  getWrapperElement(): HTMLElement;
  addLineWidget(line: number | object, node: HTMLElement, options: object): { clear(): void };
  focus(): void;
  hasFocus(): boolean;
  setCursor(position: CodeMirrorPosition): void;
  scrollIntoView(position: CodeMirrorPosition, margin: number): void;
  eachLine(visit: (line: object) => void): void;
  addLineClass(line: number | object, where: "background", name: string): { text: string };
  removeLineClass(line: number | object, where: "background", name?: string): object;
  on(event: "changes" | "blur" | "mousedown", handler: () => void): void;
  on(event: "gutterClick", handler: (editor: this, line: number) => void): void;
  on(event: "keydown", handler: (editor: this, event: KeyboardEvent & { codemirrorIgnore?: boolean }) => void): void;
}

interface Window {
  CodeMirror?: {
    (place: (element: HTMLElement) => void, options: object): CodeMirrorEditor;
    fromTextArea(textarea: HTMLTextAreaElement, options: object): CodeMirrorEditor;
  };
}
