function problem = MException(identifier, varargin)
  problem = struct('message', croupier_format(varargin{:}), 'identifier', identifier);
end
