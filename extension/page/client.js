export * from "../background/page/client.js";
