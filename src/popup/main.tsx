import { render } from "preact";
import { language } from "../i18n.ts";
import { NewsletterOffer } from "./newsletter.tsx";
import { Report } from "./report.tsx";
import "./popup.css";

// With a newsletter in its address, the page is a window of its own.
const newsletter = location.hash && JSON.parse(decodeURIComponent(location.hash.slice(1)));
document.documentElement.lang = language();
render(newsletter ? <NewsletterOffer newsletter={newsletter} /> : <Report />, document.body);
