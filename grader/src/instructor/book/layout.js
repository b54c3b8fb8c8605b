// Labels the blocks of code, and keeps every column of a table in view.
(() => {
  const labels = { rust: "", text: "", sh: "terminal", console: "terminal" };
  for (const code of document.querySelectorAll("main pre > code")) {
    const language = code.className.match(/language-(\S+)/)?.[1] ?? "";
    const label = document.createElement("div");
    label.className = "language";
    label.textContent = (labels[language] ?? language).replace(/^./, (first) => first.toUpperCase());
    if (label.textContent) code.parentElement.before(label);
  }

  for (const table of document.querySelectorAll("main table")) {
    for (const cell of table.querySelectorAll("td")) {
      cell.dataset.column = table.rows[0].cells[cell.cellIndex].textContent;
    }
    // A long name may break before a dot, and after `::` or `_`.
    for (const code of table.querySelectorAll("code")) {
      for (const text of [...code.childNodes].filter((node) => node instanceof Text)) {
        const parts = text.data.split(/(?=\.\w)|(?<=::|_)/);
        text.replaceWith(...parts.flatMap((part) => [part, document.createElement("wbr")]));
      }
    }
    const fit = () => {
      table.classList.remove("wide");
      table.classList.toggle("wide", table.offsetWidth > table.parentElement.clientWidth);
    };
    fit();
    new ResizeObserver(() => requestAnimationFrame(fit)).observe(table.parentElement);
    document.fonts.ready.then(fit);
  }
})();
