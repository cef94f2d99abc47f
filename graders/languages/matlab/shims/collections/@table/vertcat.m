function vertcat(varargin)
  croupier_lacks('joining tables');
end
