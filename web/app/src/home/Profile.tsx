import { guests } from "../site/guest";
import { online } from "../site/hosting";
import { paths } from "../site/route";
import { useStore } from "../site/store";
import { LinkButton } from "../ui/Button";

/** The current guest's name, which leads to their record and settings. */
export function Profile() {
  const [guest] = useStore(guests);
  if (!guest || !online) return null;
  return (
    <LinkButton kind="quiet" icon="people" href={paths.record}>
      <bdi class="profile-name clip">{guest.name}</bdi>
    </LinkButton>
  );
}
