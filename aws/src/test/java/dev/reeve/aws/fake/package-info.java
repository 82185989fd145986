/**
 * AWS in memory, answering as its API reference does where an emulator would not. Read {@link
 * dev.reeve.aws.fake.FakeAws} first; it is all that a test needs. The other types here are shared by the fakes, which
 * have a package per service.
 *
 * <p>No fake has been compared with real AWS. Each one's comment lists what rests on recollection, not on the reference.
 * An operation that a fake lacks throws {@link UnsupportedOperationException}.
 */
package dev.reeve.aws.fake;
