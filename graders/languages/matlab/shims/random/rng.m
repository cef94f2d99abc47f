function settings = rng(seed, ~)
  if nargout || nargin == 0
    settings = struct('Type', 'twister', 'Seed', 0, 'State', []);
  end
  if nargin == 0
    return
  elseif isstruct(seed)
    croupier_lacks('putting back a saved state of `rng`');
  elseif strcmpi(seed, 'shuffle')
    croupier_ask('seed again', 0);
  elseif any(strcmpi(seed, {'default', 'twister'}))
    croupier_ask('seed value 0', 0);
  elseif isnumeric(seed) && isscalar(seed) && seed >= 0
    croupier_ask(sprintf('seed value %d', fix(seed)), 0);
  else
    matlab_error('First input must be a nonnegative integer seed less than 2^32, ''shuffle'' or ''default''.');
  end
end
