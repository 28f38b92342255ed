import "./button.css";
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { follow } from "../site/route";
import { Icon, type IconName } from "./Icon";

interface Look {
  /** `primary` is the one thing to do next; `quiet` has no frame. */
  kind?: "primary" | "plain" | "quiet" | "danger";
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  children?: ComponentChildren;
}

function face({ kind = "plain", icon, label, children }: Look) {
  return {
    class: `button ${kind} ${children ? "" : "round"}`,
    "aria-label": label,
    title: label,
    children: (
      <>
        {icon && <Icon name={icon} />}
        {children}
      </>
    ),
  };
}

export function Button({
  kind,
  icon,
  label,
  children,
  ...rest
}: Look & ButtonHTMLAttributes<HTMLButtonElement>) {
  return <button type="button" {...rest} {...face({ kind, icon, label, children })} />;
}

/** A link inside the site that looks like a button. */
export function LinkButton({ href, newTab, ...look }: Look & { href: string; newTab?: boolean }) {
  return <a href={href} {...(newTab ? { target: "_blank" } : { onClick: follow })} {...face(look)} />;
}
