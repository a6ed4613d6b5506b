// One process, so that all the tests share a server and a browser.

import "./sudoku.mjs";
import "./stars.mjs";
import "./queens.mjs";
import "./state.mjs";
import "./page.mjs";
