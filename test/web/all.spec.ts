import { runFolder } from '../support/together';
// Loaded here, its browser and servers last until the last file has run.
import './browser';

runFolder(__dirname);
