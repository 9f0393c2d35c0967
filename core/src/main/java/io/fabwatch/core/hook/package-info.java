/** The record of what a site's own commands did about incidents. */
package io.fabwatch.core.hook;
