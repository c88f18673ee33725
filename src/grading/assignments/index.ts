import type { Assignment } from '../exam/assignment';
import { apiAssignment } from './api';
import { pokerAssignment } from './poker';
import { slotsAssignment } from './slots';

export const ASSIGNMENT_NAMES = ['slots', 'poker', 'api'] as const;
export type AssignmentName = (typeof ASSIGNMENT_NAMES)[number];

export const ASSIGNMENTS: Readonly<Record<AssignmentName, Assignment>> = {
  slots: slotsAssignment,
  poker: pokerAssignment,
  api: apiAssignment,
};
