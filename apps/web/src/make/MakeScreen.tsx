import {
  boardScene,
  type Cannon,
  type Cell,
  cannonsOf,
  cellsOf,
  counted,
  type Field,
  type FireballRequest,
  findTwin,
  fly,
  inReadingOrder,
  knownShot,
  LEVELS,
  listOf,
  POST_COUNTS,
  range,
  type Sharing,
  type Shot,
  SIZES,
  shareOwnLayout,
  spokenShot,
  truePaths,
} from "@tinderbox/engine/play";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { Board } from "../board/Board.tsx";
import { useFiring } from "../board/use-firing.ts";
import { ShareDialog } from "../share/ShareDialog.tsx";
import { linkTo } from "../shell/address.ts";
import { useSession } from "../shell/session.ts";
import { useAnnounce } from "../ui/announcer.tsx";
import { Button } from "../ui/Button.tsx";
import { GameLayout } from "../ui/GameLayout.tsx";

/** The cannons' shots on the posts as they stand now, each path once. */
function shotsOn(field: Field, cannons: readonly Cannon[]): Shot[] {
  const shots: Shot[] = [];
  for (const cannon of cannons) if (knownShot(shots, cannon) === null) shots.push(fly(field, cannon));
  return shots;
}

function describeFairness({ posts }: Field, twin: readonly Cell[] | null): string {
  if (posts.length === 0)
    return `Choose cells to place up to ${counted(POST_COUNTS.max, "post")}. Fire any cannon to see its path.`;
  if (twin === null) return "Fair: no other layout gives the same results.";
  return `It has a twin: posts on ${listOf(twin)} give the same result for every cannon, so they would win too.`;
}

export default function MakeScreen({ request }: { request: FireballRequest }): ReactNode {
  const { run } = useSession();
  const announce = useAnnounce();
  const { rules } = request.setting;
  const [field, setField] = useState<Field>({
    rules,
    size: request.setting.size,
    posts: request.layout ?? [],
  });
  const [shotLimit, setShotLimit] = useState(request.setting.shotLimit);
  const [cannons, setCannons] = useState<readonly Cannon[]>([]);
  const [firing, showFiring] = useFiring();
  const [problem, setProblem] = useState("");
  const [sharing, setSharing] = useState<Sharing | null>(null);

  const { size, posts } = field;
  const twin = useMemo(() => (field.posts.length > 0 ? findTwin(field) : null), [field]);
  const shots = shotsOn(field, cannons);
  const limits = new Set([
    ...Object.values(LEVELS).map((level) => level.shotLimit),
    shotLimit ?? LEVELS.easy.shotLimit,
  ]);

  // The address holds the work, so a reload loses none of it.
  useEffect(() => {
    const options = {
      size: `${size}`,
      layout: posts.join() || undefined,
      shots: shotLimit?.toString(),
      rules: rules === "fireball" ? undefined : rules,
    };
    history.replaceState(null, "", linkTo("make", options));
  }, [size, posts, shotLimit, rules]);

  function change(next: Field): void {
    const isTooFull = next.posts.length > POST_COUNTS.max;
    setProblem(isTooFull ? `A puzzle has at most ${counted(POST_COUNTS.max, "post")}.` : "");
    if (isTooFull) return;
    setField(next);
    setCannons(cannons.filter((cannon) => cannonsOf(next.size).includes(cannon)));
    showFiring(size, null);
  }

  function fire(cannon: Cannon): void {
    const flight = fly(field, cannon);
    const fired = { shot: flight, flight, isRepeat: false };
    setCannons([...cannons, cannon]);
    showFiring(size, fired);
    announce(spokenShot(fired));
  }

  function share(): void {
    setSharing(shareOwnLayout(run.saves, field, shotLimit));
  }

  const board = (
    <Board
      key={size}
      scene={boardScene({
        size,
        shots,
        faceOf: (cell) => (posts.includes(cell) ? "post" : twin?.includes(cell) ? "twin" : "blank"),
        paths: truePaths(field, shots).filter(({ cannon }) => cannon !== firing?.shot.cannon),
      })}
      firing={firing}
      onFire={fire}
      onCell={(cell) =>
        change({
          ...field,
          posts: posts.includes(cell)
            ? posts.filter((post) => post !== cell)
            : inReadingOrder([...posts, cell]),
        })
      }
    />
  );
  return (
    <GameLayout
      title="Make a puzzle"
      subtitle={`${size} × ${size} · ${counted(posts.length, "post")}`}
      stage={board}
    >
      <div className={`card ${posts.length === 0 ? "" : `verdict ${twin ? "bad" : "good"}`}`}>
        <p role="status" className="small">
          {problem || describeFairness(field, twin)}
        </p>
      </div>
      <div className="fields">
        <label className="field">
          Size
          <select
            value={size}
            onChange={({ target }) => {
              const next = Number(target.value);
              change({ rules, size: next, posts: posts.filter((post) => cellsOf(next).includes(post)) });
            }}
          >
            {range(SIZES.min, SIZES.max).map((side) => (
              <option key={side} value={side}>
                {side} × {side}
              </option>
            ))}
          </select>
        </label>
        <label className="field">
          Shots
          <select
            value={shotLimit ?? ""}
            disabled={rules !== "fireball"}
            onChange={({ target }) => setShotLimit(Number(target.value) || null)}
          >
            <option value="">No limit</option>
            {[...limits].map((limit) => (
              <option key={limit}>{limit}</option>
            ))}
          </select>
        </label>
      </div>
      <div className="buttons even">
        <Button
          disabled={cannons.length === 0}
          onClick={() => {
            setCannons([]);
            showFiring(size, null);
          }}
        >
          Clear paths
        </Button>
        <Button disabled={posts.length === 0} onClick={() => change({ ...field, posts: [] })}>
          Clear posts
        </Button>
      </div>
      <Button look="primary" disabled={posts.length === 0} onClick={share}>
        Share this puzzle
      </Button>
      {sharing && <ShareDialog sharing={sharing} onClose={() => setSharing(null)} />}
    </GameLayout>
  );
}
