// As much of CodeMirror 5 as the site uses.
interface CodeMirrorEditor {
  getValue(): string;
  setValue(text: string): void;
  setOption(name: string, value: unknown): void;
  execCommand(name: string): void;
  somethingSelected(): boolean;
  getInputField(): HTMLElement;
  getWrapperElement(): HTMLElement;
  addLineWidget(line: number, node: HTMLElement, options: object): object;
  focus(): void;
  hasFocus(): boolean;
  setCursor(line: number): void;
  scrollIntoView(position: { line: number; ch: number }, margin: number): void;
  eachLine(visit: (line: object) => void): void;
  addLineClass(line: number | object, where: "background", name: string): object;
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
