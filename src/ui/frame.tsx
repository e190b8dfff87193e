import { Box, render, Text } from 'ink';
import type { ReactElement } from 'react';

export interface View {
  readonly lines: readonly string[];
  /** The line that is being typed, which gets a cursor. */
  readonly input?: string;
}

function Panel({ lines, input }: View): ReactElement {
  return (
    <Box flexDirection="column">
      {lines.length > 0 && <Text>{lines.join('\n')}</Text>}
      {input !== undefined && <Text>{input}▏</Text>}
    </Box>
  );
}

export interface Frame {
  draw(view: View): void;
  /** Leaves these lines in the frame's place. */
  close(lines: readonly string[]): void;
}

/** The part of a question that is redrawn as keys arrive. */
export function openFrame(view: View): Frame {
  const ink = render(<Panel {...view} />, { stdout: process.stderr, patchConsole: false, exitOnCtrlC: false });
  return {
    draw: (next) => ink.rerender(<Panel {...next} />),
    close(lines) {
      ink.rerender(<Panel lines={lines} />);
      ink.unmount();
    },
  };
}
