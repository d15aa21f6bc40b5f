#!/usr/bin/env node
// CommonJS, because starting Node's ES module loader takes longer than grading a small suite.
require("../dist/cli/launch.js").launch();
