/** Every key in localStorage starts with this, since other sites may share the origin. */
export const PREFIX = "yukon-solitaire:";
