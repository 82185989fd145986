/** Runs a Deployment for each Website. Read {@link example.website.WebsiteController}. */
@NullMarked
package example.website;

import org.jspecify.annotations.NullMarked;
