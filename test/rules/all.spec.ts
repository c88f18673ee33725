import { runFolder } from '../support/together';

runFolder(__dirname);
