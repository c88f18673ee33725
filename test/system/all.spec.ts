import { runFolder } from '../support/together';
// Loaded here, its clean-up follows the tests of every file, and not only of the first that uses it.
import './rig';

runFolder(__dirname);
