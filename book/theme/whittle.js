// Lets the reader edit and run the book's examples.
//
// Each example is a <figure> that crates/playground rendered while the book was built. To run it
// again, the same code, as WebAssembly, renders a new figure, whose results replace the old ones.
(() => {
  "use strict";

  const TIME_LIMIT_SECONDS = 10;
  const TYPING_PAUSE_MS = 400;

  // ---- The compiler

  // The body of the worker. Each run gets a new instance, so a trap leaves nothing behind.
  function workerMain() {
    onmessage = async ({ data: { module, request } }) => {
      let wasm;
      const buffer = () =>
        new Uint8Array(wasm.memory.buffer, wasm.buffer_address() >>> 0, wasm.buffer_length());
      const read = () => new TextDecoder().decode(buffer());
      try {
        wasm = (await WebAssembly.instantiate(module)).exports;
        const bytes = new TextEncoder().encode(request);
        wasm.reserve(bytes.length);
        buffer().set(bytes);
        postMessage(wasm.run() ? { html: read() } : { error: read() });
      } catch (trap) {
        postMessage({ error: `The compiler crashed: ${(wasm && read()) || trap.message}` });
      }
    };
  }

  const workerUrl = URL.createObjectURL(new Blob([`(${workerMain})()`], { type: "text/javascript" }));
  let download; // A promise of the compiled WebAssembly.

  function loadCompiler() {
    download ??= (async () => {
      if (location.protocol === "file:") {
        throw new Error("Examples run only in a book that is served: cargo xtask book --serve");
      }
      const response = await fetch(`${path_to_root}whittle.wasm`);
      if (response.status === 404) {
        throw new Error(
          "This copy of the book cannot run examples. " +
            "Build it again after: rustup target add wasm32-unknown-unknown",
        );
      }
      return WebAssembly.compile(await response.arrayBuffer());
    })();
    download.catch(() => (download = undefined));
    return download;
  }

  // Runs one figure's requests in a worker. A new request ends the one before it.
  class Runner {
    #worker;
    #finish;

    // Gives the new figure, or null if the run was stopped.
    async run(words, text) {
      const module = await loadCompiler();
      this.stop();
      const answer = await new Promise((resolve) => {
        const tooLong = { error: `Stopped after ${TIME_LIMIT_SECONDS} seconds.` };
        const timer = setTimeout(() => this.stop(tooLong), TIME_LIMIT_SECONDS * 1000);
        this.#finish = (answer) => {
          clearTimeout(timer);
          this.#finish = undefined;
          resolve(answer);
        };
        this.#worker ??= new Worker(workerUrl);
        this.#worker.onmessage = ({ data }) => this.#finish(data);
        this.#worker.postMessage({ module, request: `${words}\n${text}` });
      });
      if (answer?.error) throw new Error(answer.error);
      return answer && element("template", { innerHTML: answer.html }).content.firstChild;
    }

    stop(answer = null) {
      if (!this.#finish) return;
      this.#worker.terminate();
      this.#worker = undefined;
      this.#finish(answer);
    }
  }

  // ---- The editor, which is the Ace that mdBook ships

  // The classes are those of crates/playground/src/highlight.rs.
  function llvmMode() {
    const name = '(?:[-\\w.$]+|"[^"]*")';
    const rules = [
      ["comment", ";.*|![-\\w.$]*"],
      ["label", `^\\s*${name}:`],
      ["local", `%${name}`],
      ["global", `@${name}`],
      ["string", 'c?"[^"]*"'],
      ["type", "\\b(?:i\\d+|void|ptr|float|double|half|label|metadata)\\b"],
      ["number", "[-#]?\\b\\d[-+\\w.]*|\\b(?:true|false|null|undef|poison|zeroinitializer)\\b"],
      [["text", "opcode"], "(^\\s*|=\\s*)((?:\\w*tail )?[a-z_]+)\\b"],
      ["keyword", "[a-z_]\\w*"],
    ];
    const { Mode } = ace.require("ace/mode/text");
    const { TextHighlightRules } = ace.require("ace/mode/text_highlight_rules");
    const $rules = { start: rules.map(([token, regex]) => ({ token, regex })) };
    const $highlightRules = Object.assign(new TextHighlightRules(), { $rules });
    return Object.assign(new Mode(), { $highlightRules, lineCommentStart: ";" });
  }

  function createEditor(host, text, onRun) {
    const editor = ace.edit(host, {
      minLines: 3,
      maxLines: 40,
      tabSize: 2,
      wrap: true,
      showPrintMargin: false,
      showFoldWidgets: false,
      highlightActiveLine: false,
      highlightGutterLine: false,
      displayIndentGuides: false,
      useWorker: false,
    });
    editor.session.setMode(llvmMode());
    editor.session.setValue(text.trimEnd());
    editor.renderer.setScrollMargin(8, 12);
    // Tab must go on to the next control.
    editor.commands.removeCommands(["indent", "outdent"]);
    // These would load scripts that mdBook does not ship, or take keys from the browser.
    editor.commands.removeCommands(["find", "replace", "gotoline", "showSettingsMenu"]);
    editor.commands.removeCommands(["goToNextError", "goToPreviousError"]);
    editor.commands.addCommand({ name: "run", bindKey: "Ctrl-Enter|Command-Enter", exec: onRun });
    editor.textInput.getElement().setAttribute("aria-label", "LLVM IR");
    return editor;
  }

  // ---- Figures

  class Example {
    #runner = new Runner();
    #markers = [];

    constructor(figure) {
      this.figure = figure;
      this.built = figure.cloneNode(true);
      this.#present();
    }

    get text() {
      return this.editor ? `${this.editor.getValue()}\n` : this.figure.dataset.text;
    }

    // Adds the controls to a figure as it was built.
    #present() {
      this.words = this.figure.dataset.words;
      const open = async () => location.assign(await linkTo(this.words, this.text));
      this.input = this.figure.querySelector(".input");
      this.editButton = button("Edit", () => this.edit().focus());
      this.tools = element("span", { className: "tools" }, this.editButton, button("Playground", open));
      this.input.querySelector("header").append(this.tools);
      this.#offerMachines(this.figure.querySelector("select.machine"));
      enhance(this.figure);
    }

    // Another machine's assembly is made here in the browser, as after an edit.
    #offerMachines(menu) {
      if (!menu) return;
      menu.hidden = false;
      menu.onchange = () => {
        const words = this.figure.dataset.words.split(/\s+/);
        this.words = words.map((word) => (word === "asm" ? menu.value : word)).join(" ");
        if (!this.editor) this.edit();
        this.run();
      };
      this.tools.prepend(menu);
    }

    edit() {
      const text = this.text;
      const host = element("div", { className: "editor" });
      this.status = element("p", { className: "status", role: "status" }, "Ctrl+Enter runs it.");
      this.figure.querySelector(".input ~ .input")?.remove();
      this.input.querySelector(".title").textContent = "LLVM IR";
      this.input.querySelector(".listing").replaceWith(host, this.status);
      const run = () => this.run();
      this.editButton.replaceWith(button("Run", run, "primary"), button("Reset", () => this.reset()));
      this.figure.classList.add("editing");
      this.editor = createEditor(host, text, run);
      this.editor.on("change", () => this.#mark([]));
      new ResizeObserver(() => this.editor?.resize()).observe(host);
      return this.editor;
    }

    async run() {
      const { text, editor } = this;
      const started = performance.now();
      this.say("Running…", "busy");
      try {
        const fresh = await this.#runner.run(this.words, text);
        if (!fresh || editor !== this.editor) return;
        const line = fresh.querySelector(".line.fault")?.dataset.line;
        const refused = fresh.querySelector(".failure");
        if (text === this.text) this.#mark(fresh.querySelectorAll(".input .line"));
        this.#show(fresh);
        if (refused) this.say(line ? `Error on line ${line}.` : "Error.", "failed");
        else this.say(`The IR is valid. Ran in ${Math.ceil(performance.now() - started)} ms.`, "done");
      } catch (error) {
        this.say(error.message, "failed stale");
      }
    }

    reset() {
      this.#runner.stop();
      this.editor.destroy();
      this.editor = undefined;
      this.figure.classList.remove("editing");
      delete this.figure.dataset.state;
      this.figure.replaceChildren(...this.built.cloneNode(true).children);
      this.#present();
      this.editButton.focus();
    }

    say(message, state) {
      if (!this.editor) return;
      this.status.textContent = message;
      if (state) this.figure.dataset.state = state;
    }

    // Takes the results of `fresh`, and keeps the editor and the step that the reader is on.
    #show(fresh) {
      const step = this.figure.querySelector(".tabs [aria-pressed=true]")?.textContent;
      fresh.querySelector("details")?.setAttribute("open", "");
      const beside = [...fresh.querySelectorAll(".input ~ .pane:not(.input)")];
      const results = fresh.querySelector(".results");
      this.figure.querySelectorAll(".input ~ .pane").forEach((pane) => pane.remove());
      if (this.input.previousElementSibling && beside.length) {
        results.prepend(element("div", { className: "row" }, ...beside));
      } else {
        this.input.after(...beside);
      }
      this.figure.querySelector(".results").replaceWith(results);
      enhance(this.figure, step);
    }

    // Marks the editor's lines as these lines of a listing are marked.
    #mark(lines) {
      const { session } = this.editor;
      const { Range } = ace.require("ace/range");
      this.#markers.splice(0).forEach((marker) => session.removeMarker(marker));
      for (const { classList, dataset } of lines) {
        const [, mark] = classList;
        const range = new Range(dataset.line - 1, 0, dataset.line - 1, 1);
        if (mark) this.#markers.push(session.addMarker(range, `mark ${mark}`, "fullLine"));
      }
    }
  }

  // The playground is an example that is always being edited, and whose words the reader chooses.
  function playground(figure) {
    const example = new Example(figure);
    const editor = example.edit();
    const form = figure.querySelector("form");
    const { passes } = form.elements;
    const boxes = [...form.querySelectorAll("[type=checkbox]")];
    const menus = [...form.querySelectorAll("select")];
    let timer;

    function words() {
      const list = passes.value.split(/[\s,]+/).filter(Boolean).join(",");
      const fields = [...boxes.filter((box) => box.checked), ...menus];
      const chosen = fields.map((field) => field.value).filter(Boolean);
      const applies = { steps: list !== "", brief: chosen.includes("cfg") };
      const views = chosen.filter((word) => applies[word] ?? true);
      return (list ? [`passes=${list}`, ...views] : views).join(" ");
    }

    function run() {
      clearTimeout(timer);
      example.words = words();
      example.run();
    }

    function runSoon() {
      clearTimeout(timer);
      timer = setTimeout(run, TYPING_PAUSE_MS);
    }

    function load({ words, text }) {
      const given = words.split(/\s+/).map((word) => word.replace(/^(cfg|domtree|intervals|allocation)=.*/, "$1"));
      passes.value = words.match(/(?:^|\s)passes=(\S+)/)?.[1] ?? "";
      boxes.forEach((box) => (box.checked = given.includes(box.value)));
      for (const menu of menus) {
        menu.value = [...menu.options].findLast(({ value }) => given.includes(value))?.value ?? "";
      }
      editor.session.setValue(text.trimEnd());
      clearTimeout(timer);
    }

    function loadAndRun(shared) {
      load(shared);
      run();
    }

    async function followLink() {
      if (!location.hash.startsWith(LINK_PREFIX)) return;
      const damaged = () => example.say("This link is damaged, or was cut short.", "failed");
      fromLink(location.hash).then(loadAndRun, damaged);
    }

    async function share() {
      history.replaceState(null, "", await linkTo(words(), example.text));
      try {
        await navigator.clipboard.writeText(location.href);
        example.say("The link is copied.");
      } catch {
        example.say("The link is in the address bar.");
      }
    }

    const reset = button("Reset", () => loadAndRun(figure.dataset));
    example.tools.replaceChildren(button("Run", run, "primary"), reset, button("Share", share));
    form.oninput = ({ target }) => (target === passes ? runSoon() : run());
    form.onsubmit = (event) => {
      event.preventDefault();
      run();
    };
    for (const add of form.querySelectorAll("button")) {
      add.onclick = () => {
        passes.value = [passes.value.trim(), add.value].filter(Boolean).join(",");
        run();
      };
    }
    editor.on("change", runSoon);
    addEventListener("hashchange", followLink);
    load(figure.dataset);
    followLink();
  }

  // Gives the steps of a pipeline their tabs, and lets the keyboard reach whatever scrolls.
  function enhance(figure, wantedStep) {
    for (const pane of figure.querySelectorAll(".steps")) {
      const steps = [...pane.querySelectorAll(".step")];
      const select = (chosen) =>
        steps.forEach((step, index) => {
          step.classList.toggle("away", index !== chosen);
          tabs[index].setAttribute("aria-pressed", index === chosen);
        });
      const tabs = steps.map((step, index) =>
        button(step.dataset.name, () => select(index), step.matches(".idle") ? "idle" : ""),
      );
      pane.querySelector("header").append(element("span", { className: "tabs" }, ...tabs));
      const kept = tabs.findIndex((tab) => tab.textContent === wantedStep);
      select(kept >= 0 ? kept : tabs.findIndex((tab) => !tab.matches(".idle")));
    }
    figure.querySelectorAll("pre, .picture").forEach((box) => scrollers.observe(box));
  }

  const scrollers = new ResizeObserver((entries) => {
    for (const { target: box } of entries) {
      if (!box.isConnected) scrollers.unobserve(box);
      if (box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight) box.tabIndex = 0;
      else box.removeAttribute("tabindex");
      // A graph that is too wide starts with its entry in view.
      const entry = box.querySelector(".node")?.getBoundingClientRect();
      const frame = box.getBoundingClientRect();
      if (entry) box.scrollLeft += (entry.left + entry.right - frame.left - frame.right) / 2;
    }
  });

  // ---- Links, which hold the words and the text, compressed, after the `#`

  const LINK_PREFIX = "#ir=";

  function through(transform, contents) {
    return new Response(new Blob([contents]).stream().pipeThrough(transform));
  }

  async function linkTo(words, text) {
    const packed = await through(new CompressionStream("deflate"), `${words}\n${text}`).arrayBuffer();
    const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
    const payload = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    return `${path_to_root}playground.html${LINK_PREFIX}${payload}`;
  }

  async function fromLink(hash) {
    const base64 = hash.slice(LINK_PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
    const packed = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const unpacked = await through(new DecompressionStream("deflate"), packed).text();
    const [, words, text] = unpacked.match(/^([^\n]*)\n([^]*)$/);
    return { words, text };
  }

  // ---- Elements

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  function button(label, onclick, className = "") {
    return element("button", { type: "button", className, onclick }, label);
  }

  for (const figure of document.querySelectorAll("figure.example, figure.fragment")) {
    // mdBook turns the page on an arrow key, which would lose the reader's edits.
    figure.onkeydown = (event) => {
      if (event.key.startsWith("Arrow")) event.stopPropagation();
    };
    if (figure.matches(".fragment")) enhance(figure);
    else if (figure.matches(".workbench")) playground(figure);
    else new Example(figure);
  }
})();
