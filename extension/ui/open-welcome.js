import { failureOf } from "../shared/api/problem.js";
import { connect } from "../shared/backend.js";
import { preferences } from "../shared/settings/preferences.js";
import { toast } from "./status.js";
import { failureText } from "./views/notices.js";

/** Opens the backend's own page, which takes files and pasted text. The backend is started first if need be. */
export async function openWelcome() {
  try {
    await connect();
  } catch (error) {
    return toast(failureText(failureOf(error)).title);
  }
  const { port } = await preferences.load();
  await chrome.tabs.create({ url: `http://127.0.0.1:${port}/` });
}
