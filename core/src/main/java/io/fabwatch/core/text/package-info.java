/** Ids, the words of enums, and limits on users' text. */
package io.fabwatch.core.text;
