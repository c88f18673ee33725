#!/usr/bin/env node
import { trifecta } from './cli/trifecta';

void trifecta(process.argv.slice(2)).then((status) => (process.exitCode = status));
