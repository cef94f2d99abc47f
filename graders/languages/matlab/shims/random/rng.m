function settings = rng(seed, ~)
  generators = {'default', 'twister', 'simdTwister', 'combRecursive', 'multFibonacci', 'philox', 'threefry', ...
                'v4', 'v5uniform', 'v5normal'};
  if nargout || nargin == 0
    settings = struct('Type', 'twister', 'Seed', 0, 'State', []);
  end
  if nargin == 0
    return
  elseif isstruct(seed)
    croupier_lacks('putting back a saved state of `rng`');
  elseif strcmpi(seed, 'shuffle')
    croupier_seeding('again');
  elseif any(strcmpi(seed, generators))
    croupier_seeding('value 0');
  elseif ~isnumeric(seed)
    croupier_lacks('this form of `rng`');
  elseif isscalar(seed) && seed >= 0
    croupier_seeding(sprintf('value %d', fix(seed)));
  else
    matlab_error('First input must be a nonnegative integer seed less than 2^32, ''shuffle'' or ''default''.');
  end
end
