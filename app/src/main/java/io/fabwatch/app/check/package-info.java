/** What {@code fabwatch check} tries on a site's servers. */
package io.fabwatch.app.check;
