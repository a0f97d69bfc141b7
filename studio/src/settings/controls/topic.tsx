// Choosing what a sheet practises, by a picture of it.
import { useState } from "preact/hooks";
import { choicePicture } from "../../gallery/choice-pictures";
import { valueOf } from "../../project/config";
import { chooseTopic } from "../choosing";
import { allTopics, firstTopicsAt, questionTopicAt, topicName, type Topic } from "../topics";
import { choicesIn } from "../values";
import type { Control, ControlProps } from "./control";

function TopicTiles({ of: key, setting: { entry }, value, inherited, aria }: ControlProps) {
  const [showsAll, setShowsAll] = useState(false);
  const lessons = choicesIn(key, value ?? inherited);
  const lesson = lessons?.length === 1 ? lessons[0] : undefined;
  const chosen = (lesson === "questions" ? questionTopicAt(entry) : undefined) ?? lesson;
  const all = allTopics();
  const suited = firstTopicsAt(valueOf({ key: "difficulty", entry }) ?? valueOf({ key: "difficulty" }));
  // The chosen one takes the last place, so that the rows stay full.
  const first = !chosen || suited.includes(chosen) ? suited : [...suited.slice(0, -1), chosen];
  const shown = showsAll ? all : first.flatMap((name) => all.find((topic) => topic.name === name) ?? []);
  const tile = (topic: Topic) => (
    <label key={topic.name} class="tile">
      <input
        type="radio"
        name={aria.id}
        checked={topic.name === chosen}
        onChange={() => chooseTopic(entry, topic)}
      />
      <img src={choicePicture(topic.key, topic.name)} alt="" loading="lazy" />
      <span>{topicName(topic)}</span>
    </label>
  );
  return (
    <>
      <div class="tiles" role="radiogroup" {...aria} aria-invalid={undefined}>
        {shown.map(tile)}
      </div>
      <button type="button" class="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
        {showsAll ? "Show fewer" : `Show all ${all.length}`}
      </button>
    </>
  );
}

export const TOPIC: Control = {
  View: TopicTiles,
  canShow: (key, value) => choicesIn(key, value)?.length === 1,
};
