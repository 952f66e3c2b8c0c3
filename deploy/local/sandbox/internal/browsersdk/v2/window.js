const given = new URLSearchParams(location.hash.slice(1));
const request = JSON.parse(given.get("request"));

async function attempt(outcome) {
  const response = await fetch("/sandbox/pay", { method: "POST", body: JSON.stringify({ portone: request, outcome }) });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

function leave(result) {
  if (window.parent !== window) {
    window.parent.postMessage(result, given.get("opener"));
    return;
  }
  const back = new URL(request.redirectUrl);
  if (!["http:", "https:"].includes(back.protocol)) throw new Error("redirectUrl must be an http or https address");
  for (const [name, value] of Object.entries(result)) back.searchParams.set(name, value);
  location.replace(back);
}

function showProblem(error) {
  document.querySelector("#problem").textContent = error.message;
}

document.querySelector("#name").textContent = request.orderName;
document.querySelector("#amount").textContent = `₩${request.totalAmount.toLocaleString("en")}`;
document.querySelector("#method").textContent = request.easyPay?.easyPayProvider ?? request.payMethod;
for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", () => attempt(button.value).then(leave).catch(showProblem));
}
// It is shown only now, so that no press of a button is lost.
document.body.hidden = false;
document.querySelector("button").focus();
