import { catalogue } from "../../text/catalogue";
import en from "./en.json";
import es from "./es.json";
import tr from "./tr.json";

export const t = catalogue({ en, tr, es });
