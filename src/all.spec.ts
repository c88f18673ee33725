import { runFolder } from '../test/support/together';

runFolder(__dirname);
