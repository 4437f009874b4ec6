export * from "../../shared/permission.js";
