import * as react from "react/jsx-runtime";
import { withWholeText } from "./whole-text.ts";

export const { Fragment } = react;
export const jsx = withWholeText(react.jsx);
export const jsxs = jsx;
