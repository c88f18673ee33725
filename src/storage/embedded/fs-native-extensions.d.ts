declare module 'fs-native-extensions' {
  /** Takes the kernel's exclusive lock on an open file, unless someone holds it. */
  export function tryLock(descriptor: number): boolean;
}
