// Loads the page again if one of its files fails or hangs, since a browser never retries them.
const hung = setTimeout(() => location.reload(), 15_000);
try {
  await import("./main.js");
  clearTimeout(hung);
  if ([...document.styleSheets].filter((sheet) => sheet.cssRules.length).length < document.querySelectorAll("[rel=stylesheet]").length) {
    throw new Error("A style sheet is missing.");
  }
} catch (error) {
  setTimeout(() => location.reload(), 2_000);
  throw error;
}

export {};
