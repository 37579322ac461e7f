import { downloadGame } from "../server/files";
import { Confirm } from "./Confirm";

interface Props {
  game: { id: string; title: string };
  onClose: () => void;
}

/** For a game that is still on, whose save gives away the dice to come. */
export function BackupDialog({ game, onClose }: Props) {
  return (
    <Confirm
      title="Download a backup?"
      verb="Download"
      onConfirm={() => downloadGame(game)}
      onClose={onClose}
    >
      The file holds everything, including the seed of the dice still to come. As the game is not
      over, the log will tell both sides that you took it.
    </Confirm>
  );
}
