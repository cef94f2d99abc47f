function result = croupier_outside(action, varargin)
  % Octave cannot index its Map from inside a method of an old-style class.
  result = action(varargin{:});
end
