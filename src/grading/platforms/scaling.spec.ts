import { join } from 'node:path';
import { scratchFolders } from '../../../test/support/commands';
import { Gradebook } from './gradebook';

const scratch = scratchFolders();
const CANVAS = 'Student,ID,Slots (71)\n    Points Possible,,20.00\n"Lee, Ann",11,\n';

test.each([
  [1 / 3, '6.67'],
  [2 / 3, '13.33'],
])("a share of %d is scaled to a gradebook's nearest hundredth", async (share, mark) => {
  const gradebook = await Gradebook.read(join(scratch({ 'g.csv': CANVAS }), 'g.csv'), 'slots');
  const filling = { student: { id: '11', name: 'Ann Lee' }, share, comment: '' };
  const { csv } = gradebook.fill([filling], { written: {}, replacesMarks: false });
  expect(csv).toContain(`"Lee, Ann",11,,${mark}\n`);
});
