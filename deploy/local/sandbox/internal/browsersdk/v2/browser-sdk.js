// As with PortOne, a phone leaves for the window and comes back to redirectUrl; elsewhere the promise resolves.
(() => {
  const windowURL = new URL("window.html", document.currentScript.src);

  function inFrame(address) {
    const dialog = document.createElement("dialog");
    const frame = Object.assign(document.createElement("iframe"), { src: address, title: "PortOne sandbox" });
    Object.assign(dialog.style, { padding: "0", border: "0", borderRadius: "16px", width: "min(400px, 94vw)", overflow: "hidden" });
    Object.assign(frame.style, { display: "block", border: "0", width: "100%", height: "min(480px, 88vh)" });
    dialog.append(frame);
    document.body.append(dialog);
    dialog.showModal();
    return new Promise((resolve) => {
      let result;
      const listen = (event) => {
        if (event.source !== frame.contentWindow) return;
        result = event.data;
        dialog.close();
      };
      window.addEventListener("message", listen);
      dialog.addEventListener("close", () => {
        window.removeEventListener("message", listen);
        dialog.remove();
        resolve(result);
      });
    });
  }

  /** What the gateway refuses rejects the promise, and no window opens. */
  async function check(request) {
    const response = await fetch(new URL("/sandbox/open-window", windowURL), { method: "POST", body: JSON.stringify(request) });
    const { code, message, detail } = await response.json();
    if (code) throw Object.assign(new Error(message ?? detail), { code });
  }

  async function requestPayment(request) {
    await check(request);
    const address = `${windowURL}#${new URLSearchParams({ request: JSON.stringify(request), opener: location.origin })}`;
    if (!request.forceRedirect && !/Mobi/.test(navigator.userAgent)) return inFrame(address);
    if (!request.redirectUrl) throw new Error("redirectUrl is required on a phone");
    location.assign(address);
    return new Promise(() => {});
  }

  window.PortOne = { requestPayment };
})();
