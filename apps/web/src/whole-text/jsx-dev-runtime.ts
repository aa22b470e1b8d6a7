import * as react from "react/jsx-dev-runtime";
import { withWholeText } from "./whole-text.ts";

export const { Fragment } = react;
export const jsxDEV = withWholeText(react.jsxDEV);
