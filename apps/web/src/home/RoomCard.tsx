import type { Shortage } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { ExportButton } from "../stats/ExportButton.tsx";
import { roomWords } from "../words/room.ts";

export default function RoomCard({ shortage }: { readonly shortage: Shortage }): ReactNode {
  return (
    <section className="card room-warning">
      <p role="alert" className="small">
        {shortage === "games" ? roomWords.fullOfGames() : roomWords.fullOfOthers()}
      </p>
      <ExportButton />
    </section>
  );
}
