declare module 'virtual:commands' {
  const commands: Record<string, typeof import('@oclif/core').Command>;
  export default commands;
}
