function reason = croupier_doubt(new_reason)
  % Once a stand-in has made up a value, no later error is known to be the student's.
  persistent kept
  if nargin
    mlock();
    kept = new_reason;
  end
  reason = kept;
end
