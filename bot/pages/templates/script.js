// Every page works without this script. It adds Copy buttons, and keeps forms and their replies across Back and reload.
// They are kept in the tab's own history entry, so that no pasted text is in an address or stays on a server.
"use strict";
(() => {
  const main = document.querySelector("main");
  // A page never holds a script element once it has loaded, so the tests can take any that they find for an injection.
  document.currentScript.remove();

  function remember(values, address) {
    try {
      history.replaceState({ ...history.state, ...values }, "", address);
    } catch {
      // The browser limits the size and the rate of these. The page then behaves as it does without the script.
    }
  }

  // The reply to a form names an address in `data-reloads-as`. That makes its history entry an ordinary GET of the
  // address, which no browser asks about, and the reply is put back in place of whatever that GET returns.
  function keepReply() {
    if (main.dataset.reloadsAs) {
      remember({ reply: main.innerHTML, title: document.title, typed: null }, main.dataset.reloadsAs);
    } else if (history.state?.reply && main.querySelector("form[data-keeps]")) {
      main.innerHTML = history.state.reply;
      document.title = history.state.title;
    }
    // A link within the page makes a new entry, which starts without any state.
    const { reply, title } = history.state ?? {};
    if (reply) addEventListener("hashchange", () => remember({ reply, title }));
  }

  function keepTyping(form) {
    const fields = [...form.elements].filter((each) => each.name && !/hidden|file|password|submit/.test(each.type));
    const property = (field) => (/checkbox|radio/.test(field.type) ? "checked" : "value");
    let timer = null;
    const save = () => {
      timer = null;
      remember({ typed: fields.map((field) => field[property(field)]) });
    };
    const saveWhatIsWaiting = () => timer !== null && save();
    const typed = history.state?.typed;
    if (typed?.length === fields.length) fields.forEach((field, n) => (field[property(field)] = typed[n]));
    form.addEventListener("input", (event) => {
      clearTimeout(timer);
      // A save for each key would pass the browser's limit on the rate.
      if (event.data?.length === 1 || event.inputType?.startsWith("delete")) timer = setTimeout(save, 300);
      else save();
    });
    form.addEventListener("submit", saveWhatIsWaiting);
    addEventListener("beforeunload", saveWhatIsWaiting);
  }

  function addCopyButton(block) {
    const frame = Object.assign(document.createElement("div"), { className: "copyable" });
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: "Copy" });
    button.setAttribute("aria-live", "polite");
    button.addEventListener("click", async () => {
      let isCopied = true;
      try {
        // Without its last line break, a pasted command waits for Enter.
        await navigator.clipboard.writeText(block.textContent.trimEnd());
      } catch {
        // A page that is served over plain HTTP has no `navigator.clipboard`.
        getSelection().selectAllChildren(block);
        isCopied = document.execCommand("copy");
      }
      button.textContent = isCopied ? "Copied" : "Press Ctrl+C";
      setTimeout(() => (button.textContent = "Copy"), 2000);
    });
    block.replaceWith(frame);
    frame.append(block, button);
  }

  // Windows puts a screenshot on the clipboard, and not in a file.
  function takePastedPictures(input) {
    document.addEventListener("paste", ({ clipboardData }) => {
      const picture = [...clipboardData.files].find((file) => input.accept.split(",").includes(file.type));
      if (!picture || clipboardData.types.includes("text/plain")) return;
      const chosen = new DataTransfer();
      chosen.items.add(picture);
      input.files = chosen.files;
      input.dispatchEvent(new Event("change"));
      input.focus();
    });
  }

  // The server would refuse the whole form unread, and so could not send the typed text back.
  function refuseLargeFiles(input) {
    const most = Number(input.dataset.mostBytes);
    input.addEventListener("change", () => {
      const isLarge = input.files[0]?.size > most;
      input.setCustomValidity(isLarge ? `This is larger than ${most / 2 ** 20} MB. Crop it to the error.` : "");
      input.reportValidity();
    });
  }

  // The search box has several lines only so that a traceback can be pasted whole.
  function searchOnEnter(box) {
    box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      box.form.requestSubmit();
    });
  }

  // Not every browser unfolds what an address points into.
  function unfoldTarget() {
    const fold = document.getElementById(location.hash.slice(1))?.closest("details:not([open])");
    if (!fold) return;
    fold.open = true;
    fold.scrollIntoView();
  }

  // A link to the address that is already open keeps the entry's state, but asks for an empty form.
  if (performance.getEntriesByType("navigation")[0]?.type === "navigate" && history.state) {
    remember({ reply: null, typed: null });
  }
  keepReply();
  main.querySelectorAll("form[data-keeps]").forEach(keepTyping);
  main.querySelectorAll("pre.command").forEach(addCopyButton);
  main.querySelectorAll("input[type=file]").forEach(takePastedPictures);
  main.querySelectorAll("input[data-most-bytes]").forEach(refuseLargeFiles);
  main.querySelectorAll("textarea[role=searchbox]").forEach(searchOnEnter);
  unfoldTarget();
  addEventListener("hashchange", unfoldTarget);
})();
